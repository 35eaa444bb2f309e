package dev.protontool.cli;

import dev.protontool.cli.clients.ConfigCommand;
import dev.protontool.cli.demo.DemoCommand;
import dev.protontool.cli.doctor.DoctorCommand;
import dev.protontool.cli.mail.MailCommands;
import dev.protontool.cli.owner.AllowCommand;
import dev.protontool.cli.owner.ApproveCommand;
import dev.protontool.cli.owner.AuditCommand;
import dev.protontool.cli.owner.CacheCommands;
import dev.protontool.cli.owner.StateCommands;
import dev.protontool.cli.owner.TrustCommand;
import dev.protontool.cli.pass.PassCommands;
import dev.protontool.cli.service.ServiceCommands;
import dev.protontool.cli.terminal.ExitStatus;
import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Output.Audience;
import dev.protontool.cli.terminal.Person;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.json.Rendering;
import dev.protontool.safety.shared.settings.ProcessEnvironment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.logging.LogManager;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line, runs one command, and turns its failure into an exit status. */
@Command(
    name = "proton-tool",
    description = "Works with Proton Mail through Bridge, or any IMAP host, and uses Proton Pass.",
    footer = {"", "Try it without an account: proton-tool demo"})
public final class ProtonTool {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  /** Only declared here. It is looked for before parsing, so that it covers usage errors too. */
  @Option(
      names = "--json",
      arity = "0",
      scope = ScopeType.INHERIT,
      description = "Print one line of JSON, for errors too.")
  boolean json;

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "Use this profile's account, settings and files.")
  void profile(String name) {
    environment.put("PROTON_PROFILE", name);
  }

  private final Map<String, String> environment;

  private ProtonTool(Map<String, String> environment) {
    this.environment = environment;
  }

  public static void main(String[] args) {
    // Libraries log what they were given, which may be a stranger's control characters.
    LogManager.getLogManager().reset();
    System.setProperty("java.awt.headless", "true");
    System.exit(run(ProcessEnvironment.read(), Terminal.ofProcess(System.getenv()), args));
  }

  static int run(Map<String, String> inherited, Terminal terminal, String... args) {
    // Commands read it only when they run, after --profile has been parsed into it.
    Map<String, String> environment = new HashMap<>(inherited);
    boolean json =
        Arrays.stream(args).takeWhile(arg -> !arg.equals("--")).anyMatch("--json"::equals);
    Output output = new Output(terminal, json ? Audience.SCRIPT : Audience.PERSON, environment);
    Approver approver = Person.approver(output, environment);
    try (MailCommands mail = new MailCommands(environment, output, approver);
        PassCommands pass = new PassCommands(environment, output, approver)) {
      requireDecoded(args);
      CommandLine root =
          new CommandLine(new ProtonTool(environment))
              .addSubcommand(new DemoCommand(output))
              .addSubcommand(mail.commandLine())
              .addSubcommand(pass.commandLine())
              .addSubcommand(new AuditCommand(environment, output))
              .addSubcommand(new ApproveCommand(environment, output))
              .addSubcommand(new AllowCommand(environment, output))
              .addSubcommand(new TrustCommand(environment, output))
              .addSubcommand(StateCommands.commandLine(environment, output))
              .addSubcommand(CacheCommands.commandLine(environment, output))
              .addSubcommand(ServiceCommands.commandLine(environment, output))
              .addSubcommand(new DoctorCommand(environment, output))
              .addSubcommand(new ConfigCommand(environment, output))
              // "--from @example.com" names a domain, not a file of arguments.
              .setExpandAtFiles(false);
      root.addSubcommand(new CompletionCommand(root, terminal));
      return execute(root.parseArgs(args), terminal);
    } catch (ParameterException e) {
      return output.fail(usageError(e));
    } catch (Throwable thrown) {
      return output.fail(Rendering.asToolException(thrown));
    }
  }

  private static int execute(ParseResult parsed, Terminal terminal) throws Exception {
    List<CommandLine> path = parsed.asCommandLineList();
    CommandLine last = path.get(path.size() - 1);
    if (parsed.isVersionHelpRequested()) {
      String version = ProtonTool.class.getPackage().getImplementationVersion();
      terminal.line("proton-tool " + Objects.requireNonNullElse(version, "(unpackaged)"));
    } else if (path.stream().noneMatch(CommandLine::isUsageHelpRequested)
        && last.getCommandSpec().userObject() instanceof Callable<?> command) {
      return command.call() instanceof ExitStatus status ? status.code() : 0;
    } else {
      terminal.lines(last.getUsageMessage(Ansi.OFF));
    }
    return 0;
  }

  /** A term that lost its letters on the way in would be searched for, and quietly not found. */
  private static void requireDecoded(String[] args) {
    if (Arrays.stream(args).anyMatch(arg -> arg.contains("\uFFFD"))) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          "An argument is not text in this locale's character set. Use UTF-8, with LC_ALL=C.UTF-8.");
    }
  }

  private static ToolException usageError(ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    return new ToolException(ErrorCode.BAD_ARGUMENT, cause(e) + " See " + command + " --help.");
  }

  /** Rewords those of picocli's messages that speak of indexes and Java types. */
  private static String cause(ParameterException e) {
    if (e instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
      List<String> guesses = unmatched.getSuggestions();
      return "Unexpected '%s'.".formatted(unmatched.getUnmatched().get(0))
          + (guesses.isEmpty() ? "" : " Did you mean " + guesses.get(0) + "?");
    }
    ArgSpec argument = e.getArgSpec();
    if (argument != null && e.getCause() instanceof TypeConversionException) {
      String name =
          argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
      return "%s must be a whole number within its range, not '%s'.".formatted(name, e.getValue());
    }
    return e.getMessage() + ".";
  }
}
