package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a program printed, and how it ended. */
record Finished(int status, String out, String err) {
  static final ObjectMapper JSON = new ObjectMapper();

  static Finished run(ProcessBuilder builder, String... inputLines)
      throws IOException, InterruptedException {
    Path out = Files.createTempFile("acceptance", ".out");
    Path err = Files.createTempFile("acceptance", ".err");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      try (OutputStream in = process.getOutputStream()) {
        for (String line : inputLines) {
          in.write((line + "\n").getBytes(UTF_8));
        }
      }
      return new Finished(process.waitFor(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  List<JsonNode> jsonLines() throws IOException {
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(out).readAll();
  }
}
