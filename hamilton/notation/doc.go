// Package notation reads and writes boards, tours and answers as text.
//
// [ReadBoard] takes a board in the ways that people write one, and tells them
// apart by their contents. docs/input.md lists the forms.
package notation
