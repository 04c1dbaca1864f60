package dev.nextup.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the packaged server through headless Neovim, with the configuration in the manual. */
class NeovimIT {
  @TempDir Path directory;

  @Test
  void neovimShowsDiagnosticsAndAppliesEdits() throws IOException {
    Program.assumeInstalled("nvim");
    String manual = Files.readString(Path.of("docs/editors.md"));
    Files.writeString(
        directory.resolve("init.lua"), manual.split("```lua\n", 2)[1].split("```", 2)[0]);
    Files.copy(Path.of("src/test/neovim/session.lua"), directory.resolve("session.lua"));
    Path feature =
        Files.writeString(
            directory.resolve("lab.feature"),
            """
            Feature: Lab
            Scenario: Offer
            Given dev1 is stocked as a pixel
            When zoë reqests a pixel
            Then zoë is offered dev1
            """);
    ProcessBuilder neovim =
        Program.buildShellProcess(
                "nvim --headless -n -i NONE -u init.lua lab.feature -c 'luafile session.lua'")
            .directory(directory.toFile());
    Stream.of("CACHE", "CONFIG", "DATA", "STATE")
        .forEach(kind -> neovim.environment().put("XDG_" + kind + "_HOME", directory.toString()));
    ProcessResult result = Program.runProcess(neovim);
    assertThat(result.exitCode()).as(result.formatTranscript()).isZero();
    assertThat(result.out())
        .contains(
            "line 4: unexpected \"reqests\"", "request zoë pixel", "zoë is offered dev1 until 120");
    assertThat(feature)
        .hasContent(
            """
            Feature: Lab

              Scenario: Offer
                Given dev1 is stocked as a pixel
                When ana requests a pixel
                Then ana is offered dev1
            """);
  }
}
