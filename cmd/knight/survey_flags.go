package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/knight/graph"
)

// A sizeRange is the value of --rows or --cols.
type sizeRange struct{ first, last int }

// Set reads 3..8, 3-8, or a lone number.
func (r *sizeRange) Set(text string) error {
	from, to, isRange := strings.Cut(strings.Replace(text, "-", "..", 1), "..")
	if !isRange {
		to = from
	}
	first, last, valid := twoNumbers(from, to)
	if !valid || first < 1 || last < first || last > graph.MaxSide {
		return fmt.Errorf("give a rising range such as 3..8, or one number, from 1 to %d", graph.MaxSide)
	}
	*r = sizeRange{first, last}
	return nil
}

func (r *sizeRange) String() string { return fmt.Sprintf("%d..%d", r.first, r.last) }

func (r *sizeRange) Type() string { return "RANGE" }

func (r *sizeRange) len() int64 { return int64(r.last - r.first + 1) }

// A shardFlag is the value of --shard. The zero value means the whole survey.
type shardFlag struct{ k, n int }

// Set reads K/N.
func (s *shardFlag) Set(text string) error {
	before, after, _ := strings.Cut(text, "/")
	k, n, valid := twoNumbers(before, after)
	if !valid || k < 1 || k > n {
		return errors.New("give K/N, such as 2/8, with K from 1 to N")
	}
	*s = shardFlag{k, n}
	return nil
}

func (s *shardFlag) String() string {
	if s.n == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.k, s.n)
}

func (s *shardFlag) Type() string { return "K/N" }

func twoNumbers(first, second string) (a, b int, valid bool) {
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(second))
	return a, b, errA == nil && errB == nil
}
