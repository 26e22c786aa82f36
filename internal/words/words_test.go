package words

import "testing"

func TestCount(t *testing.T) {
	for want, got := range map[string]string{
		"0 squares":      Count(0, "square"),
		"1 square":       Count(1, "square"),
		"10,240 bridges": Count(int64(10240), "bridge"),
		"2 dead ends":    Count(int32(2), "dead end"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
