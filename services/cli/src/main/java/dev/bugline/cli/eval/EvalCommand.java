package dev.bugline.cli.eval;

import picocli.CommandLine.Command;

/** Holds the measuring commands. */
@Command(
        name = "eval",
        description = "Measure on labelled history.",
        subcommands = {DuplicatesCommand.class, LocateCommand.class})
public final class EvalCommand {}
