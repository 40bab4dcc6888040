package dev.turnlog.deploy.cactus.backfill;

import dev.turnlog.schemas.BadInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** A game directory as a gzipped tar file. */
final class Archive {
  static final int MAX_MIB = 256;
  private static final long MAX_BYTES = (long) MAX_MIB << 20;

  /** No other name is ever made a file, so no entry can lead out of the scratch folder. */
  private static final Set<String> NEEDED =
      Set.of(
          "auxdata.hst",
          "bdata.hst",
          "cactus.hst",
          "cactus.ini",
          "cactus.log",
          "gen.hst",
          "hconfig.hst",
          "lastturn.hst",
          "mess.tmp",
          "messpnt.tmp",
          "nextturn.hst",
          "pconfig.src",
          "pdata.hst",
          "planet.nm",
          "race.nm",
          "shiplist.txt",
          "xterncmd.ext",
          "xtrfcode.txt",
          "xyplan.dat");

  private Archive() {}

  /** Unpacks the files that scoring reads into an empty folder, and checks the rest. */
  static void unpack(Path archive, Path folder) throws IOException {
    if (Files.size(archive) > MAX_BYTES) throw tooLarge(archive);
    try (InputStream file = Files.newInputStream(archive)) {
      try (InputStream plain = limited(new GZIPInputStream(file, 1 << 16), archive)) {
        unpack(new TarArchiveInputStream(plain), archive, folder);
        plain.transferTo(OutputStream.nullOutputStream()); // gzip's checksum comes last
      } catch (FileSystemException inScratchFolder) {
        throw inScratchFolder;
      } catch (IOException | IllegalArgumentException e) {
        throw new BadInputException(
            archive
                + ": damaged: "
                + (e instanceof EOFException ? "it is cut short" : e.getMessage()),
            e);
      }
    }
  }

  private static void unpack(TarArchiveInputStream tar, Path archive, Path folder)
      throws IOException {
    for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      if (entry.getRealSize() > MAX_BYTES) throw tooLarge(archive);
      String name = entry.getName().replaceFirst("^\\./", "");
      if (!NEEDED.contains(name.toLowerCase(Locale.ROOT))) continue;
      if (!entry.isFile() || entry.isLink() || entry.isSymbolicLink())
        throw new BadInputException(
            archive + ": its " + name + " is a link or a folder, and not a file");
      Files.copy(tar, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private static BadInputException tooLarge(Path archive) {
    return new BadInputException(
        archive + ": it unpacks to more than the limit of " + MAX_MIB + " MiB");
  }

  /** This counts headers too, which can be of any size. */
  private static InputStream limited(InputStream plain, Path archive) throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(plain)
        .setMaxCount(MAX_BYTES)
        .setOnMaxCount(
            (max, count) -> {
              throw tooLarge(archive);
            })
        .get();
  }
}
