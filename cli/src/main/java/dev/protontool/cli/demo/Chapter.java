package dev.protontool.cli.demo;

/** One task of the demo. Whatever it concludes comes from the results of its commands. */
interface Chapter {
  /** The task, as a user would put it to an assistant. */
  String question();

  void play(Stage stage);
}
