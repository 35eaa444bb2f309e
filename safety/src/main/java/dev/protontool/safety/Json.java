package dev.protontool.safety;

import dev.protontool.safety.shared.json.Rendering;

/** Results and errors as the MCP servers and {@code proton-tool --json} give them. */
public final class Json {
  private Json() {}

  public static String of(Record result) {
    return Rendering.result(result).toString();
  }

  public static String of(ToolException error) {
    return Rendering.error(error).toString();
  }
}
