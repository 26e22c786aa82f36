package draw

import (
	"bytes"
	"fmt"
	"math"
)

// The pace of an animation, in seconds.
const (
	slowestFrame = 0.2
	longestPlay  = 30 // a long tour is played faster
	finalPause   = 3  // on the whole picture, before it starts again
)

func frameSeconds(frames int) float64 { return min(slowestFrame, longestPlay/float64(frames)) }

// animate hides each shape of Graphviz's SVG until its frame. A reader that
// cannot animate skips those elements, and so shows everything. They are SMIL,
// not CSS, whose names would clash between two pictures in one web page.
func (p *page) animate(svg []byte) []byte {
	const shortestGrowth = 0.05 // a move that is drawn faster than this just appears
	frames := p.frames()
	each := frameSeconds(frames)
	whole := each*float64(frames) + finalPause
	repeat := fmt.Sprintf(`dur="%ss" repeatCount="indefinite"`, decimal(whole))
	var out bytes.Buffer
	i := -p.sheets() - 1
	for line := range bytes.Lines(svg) {
		if !isShape(line) {
			out.Write(line)
			continue
		}
		if i++; i < 0 || i >= len(p.shapes) || p.shapes[i].frame == 0 {
			out.Write(line)
			continue
		}
		s := p.shapes[i]
		done := each * float64(s.frame+1) / whole
		shown := done
		out.WriteString("<g>")
		if s.kind == lineShape && !s.pen.dashed && each >= shortestGrowth {
			shown -= each / whole
			length := math.Ceil(math.Hypot(s.points[1].x-s.points[0].x, s.points[1].y-s.points[0].y))
			fmt.Fprintf(&out, `<animate attributeName="stroke-dasharray" values="0 %v;0 %[1]v;%[1]v %[1]v;%[1]v %[1]v" keyTimes="0;%.6f;%.6f;1" %s/>`, length+1, shown, done, repeat)
		}
		fmt.Fprintf(&out, `<animate attributeName="visibility" values="hidden;visible" keyTimes="0;%.6f" calcMode="discrete" %s/>`+"\n%s</g>\n", shown, repeat, line)
	}
	return out.Bytes()
}
