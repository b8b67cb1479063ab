package org.gibbsblocks.cli;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.node.NodeDefinition;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a node on CSV files. */
public final class Main {
  private static final int BAD_INPUT = 2;

  private Main() {}

  public static void main(String[] args) {
    // A picture needs no display, and should not look for one.
    System.setProperty("java.awt.headless", "true");
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    System.exit(run(args, out, err));
  }

  /** Returns the exit code: 0, or 2 after a message about the input. */
  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    try {
      Arguments.requireDecoded(args);
      ParseResult parsed = commandLine(args).parseArgs(args);
      ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
      if (chosen.isUsageHelpRequested()) {
        chosen.commandSpec().commandLine().usage(out);
        return 0;
      }
      if (!parsed.hasSubcommand()) {
        parsed.commandSpec().commandLine().usage(err);
        return BAD_INPUT;
      }
      NodeDefinition node = Nodes.byId(chosen.commandSpec().name());
      Invocation.of(node, chosen).run(out, err);
      return 0;
    } catch (ParameterException e) {
      err.println("Error: " + e.getMessage());
      UnmatchedArgumentException.printSuggestions(e, err);
      err.println("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
    } catch (Refusal | UncheckedIOException e) {
      err.println("Error: " + e.getMessage());
    } catch (OutOfMemoryError e) {
      err.println("Error: the memory ran out. Give Java more, as in JAVA_OPTS=-Xmx8g.");
    } finally {
      out.flush();
      err.flush();
    }
    return BAD_INPUT;
  }

  /** Options take a while to build, so a command that names its node gets those alone. */
  private static CommandLine commandLine(String[] args) {
    CommandSpec root = CommandSpec.create().name("gibbsblocks").addOption(NodeOptions.help());
    root.usageMessage()
        .synopsisSubcommandLabel("NODE --PORT=FILE --SETTING=VALUE --out=DIR")
        .commandListHeading("Nodes:%n")
        .description("Exact Gibbs and Ising inference, and stochastic block models, on CSV files.");
    List<NodeDefinition> named =
        Nodes.all().stream()
            .filter(node -> args.length > 0 && node.info().id().equals(args[0]))
            .toList();
    for (NodeDefinition node : named.isEmpty() ? Nodes.all() : named) {
      root.addSubcommand(node.info().id(), NodeOptions.of(node));
    }
    return new CommandLine(root).setExpandAtFiles(false).setInterpolateVariables(false);
  }
}
