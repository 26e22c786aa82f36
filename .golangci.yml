version: "2"
linters:
  default: standard
  enable: [errorlint, unconvert, unparam, misspell]
  settings:
    errcheck:
      # A failed remark has nowhere to be reported. Results go through buffered writers, whose Flush is checked.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      ignore-rules: [colour]
formatters:
  enable: [gofmt]
