package dev.turnlog.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes a certificate for 127.0.0.1. */
public final class Certificates {
  private Certificates() {}

  /** The store's password is changeit. It serves as a key store and as a truststore. */
  public static Path make(Path store) throws IOException, InterruptedException {
    List<String> keytool =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
    Collections.addAll(
        keytool,
        "-genkeypair -keyalg EC -dname CN=test -ext SAN=ip:127.0.0.1 -storepass changeit"
            .split(" "));
    Collections.addAll(keytool, "-keystore", store.toString());
    assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
    return store;
  }
}
