package dev.protontool.cli.owner;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Person;
import dev.protontool.safety.Approver;
import dev.protontool.safety.shared.approval.WaitingRequest;
import dev.protontool.safety.shared.files.PrivateFolder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Shows each request that waits in a running server, and passes on the owner's answer. */
@Command(
    name = "approve",
    description = "Show what an assistant is waiting to send or read, and ask y/N at a terminal.")
public final class ApproveCommand implements Callable<Record> {
  record Answered(int waiting, int approved) {}

  private final Map<String, String> environment;
  private final Output output;

  public ApproveCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Record call() {
    Person owner = Person.required(output);
    List<WaitingRequest> requests = WaitingRequest.all(PrivateFolder.locate(environment));
    int approved = 0;
    for (int i = 0; i < requests.size(); i++) {
      WaitingRequest request = requests.get(i);
      owner.screen().heading("Request " + (i + 1) + " of " + requests.size());
      Approver.Answer answer = owner.decides(request.proposal(), request.offer());
      if (!request.answer(answer)) {
        owner
            .screen()
            .line("This request has expired or been answered, or its server has stopped.");
      } else if (answer != Approver.Answer.NO) {
        approved++;
        owner.screen().line("Approved. Have the assistant repeat the call within 15 minutes.");
      } else {
        owner.screen().line("Declined.");
      }
    }
    return output.show(
        new Answered(requests.size(), approved),
        result -> {
          if (result.waiting() == 0) {
            owner
                .screen()
                .line("Nothing is waiting. A request lasts 15 minutes, while its server runs.");
          }
        });
  }
}
