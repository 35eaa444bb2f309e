package dev.protontool.cli.mail;

import dev.protontool.mail.Route;
import picocli.CommandLine.Option;

final class RouteOption {
  @Option(names = "--draft", description = "Save it to Drafts instead of sending it.")
  boolean draft;

  Route route() {
    return draft ? Route.DRAFTS : Route.SEND;
  }
}
