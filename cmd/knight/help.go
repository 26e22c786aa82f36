package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"

	"example.com/knight/internal/words"
)

// A flagGroup is a heading of --help, and the names of the flags under it.
type flagGroup struct {
	heading string
	names   []string
}

// flagGroups is in the order of --help. A command shows those of the flags that it
// has, after the ones that are in no group, which go under a heading of its own.
var flagGroups = []flagGroup{
	{"Board", []string{"without", "holes", "size", "invert", "leaper", "hops", "graph"}},
	{"Question", []string{"closed", "open", "start", "end", "require", "symmetry"}},
	{"Search", []string{"algorithm", "move-order", "seed", "effort"}},
	{"Design", []string{"fewest", "most"}},
	{"Limits", []string{"timeout", "max-steps", "max-memory"}},
	{"Long runs", []string{"shard", "resume"}},
	{"Output", []string{"output", "format", "first"}},
	{"Pictures", []string{"title", "style", "colours", "background", "width", "animate"}},
	{"General", []string{"quiet", "help", "version"}},
}

// ownFlags returns the command's flags that are in no group.
func ownFlags(cmd *cobra.Command) flagGroup {
	own := flagGroup{heading: "Flags of " + cmd.Name()}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if !slices.ContainsFunc(flagGroups, func(group flagGroup) bool { return slices.Contains(group.names, flag.Name) }) {
			own.names = append(own.names, flag.Name)
		}
	})
	return own
}

// printUsage is the part of --help that follows a command's description.
func printUsage(cmd *cobra.Command) error {
	w := cmd.OutOrStderr()
	form := cmd.UseLine()
	if cmd.HasAvailableSubCommands() {
		form = cmd.CommandPath() + " COMMAND"
	}
	fmt.Fprintf(w, "Usage:\n  %s\n", form)
	if len(cmd.Aliases) > 0 {
		printSection(w, "Aliases", "  "+cmd.NameAndAliases())
	}
	printSection(w, "Examples", cmd.Example)
	printSection(w, "Commands", commandList(cmd))
	for _, group := range append([]flagGroup{ownFlags(cmd)}, flagGroups...) {
		printSection(w, group.heading, group.usages(cmd))
	}
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(w, "\nRun '%s COMMAND --help' for more about one.\n", cmd.CommandPath())
	}
	return nil
}

// printSection leaves out a heading with nothing under it.
func printSection(w io.Writer, heading, body string) {
	if body != "" {
		fmt.Fprintf(w, "\n%s:\n%s\n", heading, strings.TrimRight(body, "\n"))
	}
}

func commandList(cmd *cobra.Command) string {
	var list strings.Builder
	for _, below := range cmd.Commands() {
		if below.IsAvailableCommand() || below.Name() == "help" {
			fmt.Fprintf(&list, "  %-*s %s\n", below.NamePadding(), below.Name(), below.Short)
		}
	}
	return list.String()
}

// usages describes those of the group's flags that the command has.
func (g flagGroup) usages(cmd *cobra.Command) string {
	flags := pflag.NewFlagSet(g.heading, pflag.ContinueOnError)
	flags.SortFlags = false
	for _, name := range g.names {
		if flag := cmd.Flag(name); flag != nil {
			flags.AddFlag(flag)
		}
	}
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return flags.FlagUsages()
	}
	return flags.FlagUsagesWrapped(width)
}

// addBuiltInCommands adds cobra's help and completion, and has them refuse a
// name that they do not know. Left alone, they print the usage and succeed.
func addBuiltInCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = knownTopic
		case "completion":
			cmd.Args = knownShell
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() } // only a command that runs has its arguments checked
		}
	}
}

func knownTopic(help *cobra.Command, args []string) error {
	if _, rest, err := help.Root().Find(args); err != nil || len(rest) > 0 {
		return fmt.Errorf("unknown command %q; 'knight --help' lists them", strings.Join(args, " "))
	}
	return nil
}

// knownShell is given only what did not name one of completion's own commands.
func knownShell(completion *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var shells []string
	for _, shell := range completion.Commands() {
		shells = append(shells, shell.Name())
	}
	return fmt.Errorf("unknown shell %q: give %s", args[0], words.Or(shells))
}
