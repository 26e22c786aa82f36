package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

// prepare refuses the pairs of flags that cannot work. The library refuses those that concern the question.
func (c *countCommand) prepare(cmd *cobra.Command) error {
	sharded := c.shard.n > 0
	if sharded && !cmd.Flags().Changed("format") && !strings.EqualFold(filepath.Ext(c.output.path), ".svg") {
		c.output.format = "json"
	}
	if err := c.output.prepare(); err != nil {
		return err
	}
	switch {
	case sharded && c.output.format != "json":
		return fmt.Errorf("a shard is written as lines of JSON, not as %s; ask for that when you put the shards together with --resume", c.output.format)
	case c.distinct && c.output.isPicture():
		return errors.New("--distinct gives one number, and has no picture")
	case cmd.Flags().Changed("resume") && (c.resume == "" || c.resume == "-"):
		return errors.New("--resume needs the name of a file")
	case c.resume != "" && c.output.path != "" && isSameFile(c.resume, c.output.path):
		return errors.New("-o would replace the work that --resume keeps; name two files")
	}
	return nil
}

// isSameFile also knows a file that is yet to be made.
func isSameFile(a, b string) bool {
	stat := func(path string) (file, folder os.FileInfo) {
		file, _ = os.Stat(path) // nil, which is no file's, if there is none
		folder, _ = os.Stat(filepath.Dir(path))
		return file, folder
	}
	fileA, folderA := stat(a)
	fileB, folderB := stat(b)
	return os.SameFile(fileA, fileB) || os.SameFile(folderA, folderB) && filepath.Base(a) == filepath.Base(b)
}
