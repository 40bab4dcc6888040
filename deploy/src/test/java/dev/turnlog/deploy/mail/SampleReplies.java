package dev.turnlog.deploy.mail;

import dev.turnlog.deploy.PostOffice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The mails in resources/replies, and what each must come to. */
final class SampleReplies {
  /**
   * @param commands those that enter the journal, with a bar between two and a slash between lines
   * @param answer words that the holder's answer has; empty if none may come
   */
  record Sample(String name, String commands, String answer) {
    String ruleset() {
      return name.contains("dwarfs")
          ? "dwarfs"
          : name.contains("raiders") || name.contains("capital-r") ? "raiders" : "cactus";
    }

    /** From the holder with that address, in reply to a report. */
    String answering(PostOffice.Mail report, String holder) throws Exception {
      String mail =
          Files.readString(Path.of("src/test/resources/replies", name + ".eml"))
              .replace("\r\n", "\n");
      return mail.replace("ann@example.net", holder)
          .replaceFirst("(?m)^To: games\\+.*", "To: " + report.replyTo())
          .replaceFirst("(?m)^In-Reply-To: .*", "In-Reply-To: " + report.message().getMessageID());
    }
  }

  private static final String QUOTED = "quotation, and not played: 'build 92'";

  static final List<Sample> ALL =
      List.of(
          new Sample("second-thought--cactus--yahoo", "cancel 92|vote no", QUOTED),
          new Sample("second-thought--cactus--outlook-mac", "cancel 92|vote no", QUOTED),
          new Sample("second-thought--cactus--outlook-ru", "cancel 92|vote no", QUOTED),
          new Sample("replay--thanks-only-falls-back-to-plain", "", "No orders were found"),
          new Sample("replay--dwarfs-amendment-outlook", "", "Not played: 'P197G5'"),
          new Sample("replay--outlook-earlier-orders-below-report", "cancel 92", QUOTED),
          new Sample("replay--raiders-help-wrapped-at-76", "at s0 e0", "not played: 'wt; r'"),
          new Sample(
              "run--raiders-typo-then-run",
              "at s0 s1 e9/wt/r",
              "All refused, for order 1, 'at s0 s1 e9'"),
          new Sample("run--raiders-full-stop-then-run", "At s0 s1 e0/wt/r", "Running"),
          new Sample("phone--capital-r", "At s0 e0/Wt/R", "Running"),
          new Sample("prose--raiders-wrapped-sentence", "at s0 e0", "ignored: 'at the hospital"),
          new Sample("dropped--after-ps-with-address", "build 92|vote yes", "'vote yes': Taken"),
          new Sample(
              "dropped--below-signature", "build 92", "signature, and not played: 'vote yes'"),
          new Sample("dropped--inline-in-outlook", "build 92|vote yes", "'vote yes': Taken"),
          new Sample("dropped--line-with-at-sign", "build 92", "ignored: 'build 93 @ Vega'"),
          new Sample("dropped--pgp-clear-signed", "build 92", "'build 92': Taken"),
          new Sample("bottom--cactus--proton", "build 92", "'build 92': Taken"),
          new Sample(
              "bottom--dwarfs--bar-quotes",
              "Player M307/Turn 1/StartCommands/P599F3/EndCommands",
              "ignored: 'Ann'"),
          new Sample("automatic--icloud-vacation", "", ""),
          new Sample("ally--reply-to-all", "", "'bob@example.net' has written"),
          new Sample("ally--copy-is-warned-of", "build 92", "so it is replaced"),
          new Sample(
              "address--reply-to-ignored", "", "Send your orders for this turn to:\ngames+"));

  private SampleReplies() {}
}
