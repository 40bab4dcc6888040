package dev.turnlog.deploy.mail;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.PostOffice;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.List;

/** One sheet, for seat 1 of seed 1, in the forms in which mail programs send it. */
final class MailForms {
  private static final String ORDERS = "P205F3\nP205N\"Die Grüne = Gang\"\nEndCommands";
  static final String SHEET = "Player M702\nTurn 1\nStartCommands\n" + ORDERS;

  private static final String PLAIN = "Content-Type: text/plain; charset=utf-8\n\n";
  private static final String HTML = "Content-Type: text/html; charset=utf-8\n\n";
  private static final String SIGNATURE = "\n\n-- \nTypist, P205M1 fan\n";

  private MailForms() {}

  /** Each is headers, an empty line and a body. */
  static List<String> of(PostOffice.Mail report) throws Exception {
    String html =
        SHEET.replace("Grüne", "Gr&uuml;ne").replaceFirst("\"", "&ldquo;").replace("\"", "&rdquo;");
    String quotedHtml = "<blockquote>" + report.text().replace("\n", "<br>") + "</blockquote>";
    return List.of(
        PLAIN + SHEET,
        "\n" + SHEET,
        PLAIN + "Hello,\n\n" + SHEET + SIGNATURE + report.quoted(),
        PLAIN + SHEET + "\n\n-----Original Message-----\n" + report.text(),
        PLAIN + report.quoted() + "\n" + SHEET + SIGNATURE,
        PLAIN + report.text() + "\n" + SHEET,
        PLAIN + report.text() + ORDERS + SIGNATURE,
        PLAIN + report.quoted() + "\n\n" + ORDERS,
        PLAIN + report.quoted().replaceFirst("StartCommands\n", "$0" + ORDERS + "\n"),
        "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\n"
            + SHEET.replace("ü", "=FC").replace(" = ", " =3D=\n "),
        "Content-Type: text/plain; charset=utf-8\n" + base64(SHEET.getBytes(UTF_8)),
        "Content-Type: text/plain; charset=utf-8; format=flowed\n\n"
            + SHEET.replace("Die ", "Die \n")
            + SIGNATURE,
        "Content-Type: text/plain; charset=utf-8; format=flowed; delsp=yes\n\n"
            + report.quoted().replace("sheet begins", "she \n> et begins")
            + "\n"
            + ORDERS.replace("Gang", "Ga \nng"),
        HTML
            + "<style>p {margin: 0}</style><div>"
            + html.replace("\n", "</div>\n<div>").replace("Player ", "Player&nbsp;")
            + "</div>"
            + quotedHtml,
        HTML
            + quotedHtml
            + "<p>"
            + ORDERS.replace("\n", "<br>\n").replace("205F", "<b>205</b>F")
            + "</p>",
        HTML + "<pre>" + SHEET + "</pre>",
        "Content-Type: text/plain; charset=unknown-8bit\n\n" + SHEET,
        multipart(
            "alternative",
            PLAIN + SHEET.replace("Die ", "Die\n"),
            HTML + html.replace("\n", "<br>")),
        multipart("alternative", PLAIN + SHEET, HTML + html.replace("\n", "<br>")),
        multipart(
            "alternative", PLAIN + "This mail needs HTML.", HTML + html.replace("\n", "<br>")),
        multipart(
            "mixed",
            PLAIN + "See the file.\n" + report.quoted(),
            file(
                "text/plain; charset=us-ascii",
                SHEET.replace("\n", "\r\n").getBytes(Charset.forName("windows-1252")))),
        multipart(
            "mixed",
            PLAIN + report.text(),
            file("image/png", new byte[99]),
            file("application/octet-stream", SHEET.getBytes(UTF_16))),
        multipart(
            "mixed",
            multipart("alternative", PLAIN + "Attached.", HTML + "Attached."),
            file("text/plain; charset=utf-8", ("\uFEFF" + SHEET).getBytes(UTF_8))));
  }

  private static String multipart(String kind, String... parts) {
    String line = "\n--" + kind;
    return "Content-Type: multipart/%s; boundary=%s\n".formatted(kind, kind)
        + line
        + "\n"
        + String.join(line + "\n", parts)
        + line
        + "--\n";
  }

  private static String file(String type, byte[] content) {
    return "Content-Type: "
        + type
        + "\nContent-Disposition: attachment; filename=orders.txt\n"
        + base64(content);
  }

  private static String base64(byte[] content) {
    return "Content-Transfer-Encoding: base64\n\n"
        + Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(content);
  }
}
