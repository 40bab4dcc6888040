package dev.turnlog.deploy.cactus;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.schemas.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The original add-on, which is run just as it would be without turnlog.
 *
 * @param statusFile where a wrapper wants to learn that it has run, in case this process dies
 */
record OriginalProgram(String program, List<String> arguments, Optional<Path> statusFile) {
  static final String STATUS_VARIABLE = "TURNLOG_SHADOW_STATUS";

  /** Returns its exit status. */
  int run() throws IOException {
    tellWrapper(ExitStatus.BAD_INPUT); // from here on, the wrapper must not run it again
    Process process;
    try {
      process =
          new ProcessBuilder(Stream.concat(Stream.of(program), arguments.stream()).toList())
              .inheritIO()
              .start();
    } catch (IOException e) {
      String cause = String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
      throw new BadInputException(
          program + ": cannot be run: " + cause.replaceFirst("^error=\\d+, ", ""), e);
    }
    int status = process.onExit().join().exitValue();
    tellWrapper(status);
    return status;
  }

  private void tellWrapper(int status) {
    try {
      if (statusFile.isPresent()) Files.writeString(statusFile.get(), status + "\n");
    } catch (IOException e) {
      // The wrapper then has only this process's own exit status, which is the same.
    }
  }
}
