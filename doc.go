// Package knight holds no code: it is the way in to a library for knight's
// tours and the graphs behind them.
//
//   - [example.com/knight/graph]: boards and leapers, as gonum graphs.
//   - [example.com/knight/hamilton]: finding, designing, counting and checking tours, on any gonum graph.
//   - [example.com/knight/hamilton/notation]: boards, tours and answers as text and JSON.
//   - [example.com/knight/analysis]: degrees, connectivity, distances, comparisons and surveys.
//   - [example.com/knight/analysis/draw]: pictures.
package knight
