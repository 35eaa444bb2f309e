package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A package in a folder with an awkward name, unpacked by the tools that a user has. */
record Unpacked(Path root) {

  static Unpacked from(String built, Path parent) throws Exception {
    Path folder = Files.createDirectories(parent.resolve("Ada's programs")).toRealPath();
    String file = BuiltJar.CHECKOUT.resolve(built).toString();
    List<String> command =
        built.endsWith(".tar.gz")
            ? List.of(OutsideProgram.require("tar"), "xzf", file)
            : List.of(OutsideProgram.require("unzip"), "-q", file);
    Finished unpacking = Finished.run(new ProcessBuilder(command).directory(folder.toFile()));
    assertThat(unpacking.status()).as(unpacking.err()).isZero();
    return new Unpacked(built.endsWith(".mcpb") ? folder : folder.resolve("proton-tool"));
  }

  Path launcher(String program) {
    return root.resolve("bin").resolve(program);
  }

  Finished run(Map<String, String> environment, String... args) throws Exception {
    List<String> command = new ArrayList<>(List.of(launcher("proton-tool").toString()));
    command.addAll(List.of(args));
    return Finished.run(BuiltJar.isolated(environment).command(command));
  }
}
