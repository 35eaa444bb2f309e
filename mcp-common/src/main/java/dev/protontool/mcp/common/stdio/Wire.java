package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/** The way out to the one client: a message a line, written before the sender goes on. */
final class Wire {
  /**
   * Output is ASCII, which even a client that decodes in its default charset reads right. Decimals
   * are kept as written, because part 1.10 is not part 1.1.
   */
  static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  /** It swallows a broken pipe: a client that has gone also ends the input. */
  private final PrintStream out;

  Wire(OutputStream out) {
    this.out = new PrintStream(out);
  }

  static ObjectNode object() {
    return JSON.createObjectNode();
  }

  static ObjectNode message() {
    return object().put("jsonrpc", "2.0");
  }

  void notify(String method, ObjectNode params) {
    write(message().put("method", method).set("params", params));
  }

  synchronized void write(JsonNode message) {
    try {
      out.write(JSON.writeValueAsBytes(message));
      out.write('\n');
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
