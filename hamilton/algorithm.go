package hamilton

// An Algorithm is a method of finding a tour.
type Algorithm string

// Auto tries the engines from cheap to dear. Given time it settles every
// question, with a proof for each "impossible" but those that rest on clues.
const Auto Algorithm = "auto"
