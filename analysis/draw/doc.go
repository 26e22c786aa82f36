// Package draw makes pictures of boards, tours, proofs and analyses, in one
// style, as SVG through Graphviz or as Graphviz's own DOT.
//
// Each function draws one kind of picture. Detail is dropped as it stops being
// legible: step numbers thin out and go, and then the chequering.
// Moves are never dropped. [CheckSize] says beforehand whether a board
// can be drawn.
//
// Nothing is written until the picture is complete. The functions are safe for
// concurrent use, but Graphviz draws one picture at a time. If the context ends
// first they return its error at once, and Graphviz finishes in the background.
//
// Graphviz is linked in as WebAssembly, so it needs neither cgo nor installing.
// Importing this package compiles it when the program starts. It keeps some
// memory from every picture, so draw many thousands in more than one process.
package draw
