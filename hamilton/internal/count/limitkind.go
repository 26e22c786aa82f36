package count

// IsOfMachine reports whether the limit is of memory or of the disk. Any other is the same on every machine.
func (l *Limit) IsOfMachine() bool { return l.Memory > 0 || l.ofDisk }
