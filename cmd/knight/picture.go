package main

import "example.com/knight/analysis/draw"

// pictureOptions returns what the flags ask of a picture.
func (o *outputFlags) pictureOptions() draw.Options {
	options := draw.Options{Title: o.title}
	if o.format == "dot" {
		options.Format = draw.DOT
	}
	return options
}
