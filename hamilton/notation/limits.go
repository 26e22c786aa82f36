package notation

import (
	"example.com/knight/graph"
	"example.com/knight/hamilton/notation/internal/graphs"
	"example.com/knight/hamilton/notation/internal/tours"
)

// The limits on files. A board may also have at most [graph.MaxMaskCells] cells.
const (
	// MaxBoardBytes is the largest file that [ReadBoard] takes.
	MaxBoardBytes = 256 << 20
	// MaxTraceSize is the greatest [BoardOptions.Size].
	MaxTraceSize = 8000
	// MaxAnswerBytes is the largest file that [ReadAnswer] takes.
	MaxAnswerBytes = tours.MaxBytes
	// MaxProofBytes is the largest such file that holds a proof.
	MaxProofBytes = tours.MaxProofBytes
	// MaxProofSteps is the most JSON objects in such a file. Each step of a proof is one.
	MaxProofSteps = tours.MaxProofSteps
	// MaxGraphNodes is the most nodes that [ReadGraph] takes.
	MaxGraphNodes = graphs.MaxNodes
	// MaxGridCells is the most cells of a board whose tour is written as a grid.
	MaxGridCells = graph.MaxMaskCells
	// MaxGraph6Nodes is the most nodes that [WriteGraph6] takes, since that format grows with their square.
	MaxGraph6Nodes = 10_000

	maxBoardLines = 32_000_000
)
