package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Approver;
import java.time.Duration;
import java.util.Scanner;

/** Asks whoever runs the program. An approver must be out of any model's reach. */
final class TerminalApprover implements Approver {
  @Override
  public boolean approves(String request, Duration patience) {
    System.err.print(request + "Approve? [y/N] ");
    Scanner answer = new Scanner(System.in, UTF_8);
    return answer.hasNextLine() && answer.nextLine().strip().equalsIgnoreCase("y");
  }
}
