"""What others do during a walk-through: the host program, the original add-on, a mail provider and a player."""

import email
import email.policy
import imaplib
import re
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from email.message import EmailMessage
from pathlib import Path
from typing import TypeVar

import recorded

T = TypeVar("T")
SITE, ANN = "games@example.org", "ann@example.org"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def eventually(what: str, attempt: Callable[[], T | None]) -> T:
    for _ in range(240):
        try:
            if found := attempt():
                return found
        except OSError:
            pass
        time.sleep(0.5)
    sys.exit(f"FAILED: {what} has not come")


class Others:
    """A method may return a line for the reader's shell."""

    def __init__(self, folder: Path, greenmail: Path) -> None:
        self.folder, self.greenmail = folder, greenmail
        self.mail_server: subprocess.Popen[bytes] | None = None

    def close(self) -> None:
        if self.mail_server:
            self.mail_server.kill()
            self.mail_server.wait()

    def the_original_scores_ten_turns(self) -> None:
        self.turns = iter(recorded.games()["random-1"])
        self.game = recorded.GameDir(self.folder / "game")
        recorded.write_original(self.folder / "cactus", self.folder.parent / "record")
        for _ in range(10):
            self.the_host_program_runs()
            recorded.score_and_back_up(self.game, self.turn, self.folder / "backups")

    def the_host_program_runs(self) -> None:
        self.turn = next(self.turns)
        self.game.prepare(self.turn)
        recorded.write_record(self.game, self.turn, self.folder.parent / "record")

    def the_files_are_held_to_the_record(self) -> None:
        if self.game.outcome() != self.turn["expect"]:
            sys.exit("FAILED: turnlog has written other results than the original did")

    def a_mail_server_starts(self) -> str:
        smtp, self.imap = free_port(), free_port()
        settings = {
            "smtp.hostname": "127.0.0.1",
            "smtp.port": smtp,
            "imap.hostname": "127.0.0.1",
            "imap.port": self.imap,
            "users": "games:secret@example.org,ann:secret@example.org",
            "users.login": "email",
        }
        self.mail_server = subprocess.Popen(
            ["java", *(f"-Dgreenmail.{name}={value}" for name, value in settings.items()), "-jar", str(self.greenmail)],
            stdout=subprocess.DEVNULL,
        )
        eventually("the mail server", lambda: self.mailbox(SITE)).logout()
        return f"SMTP=smtp://127.0.0.1:{smtp} IMAP=imap://127.0.0.1:{self.imap}"

    def ann_replies(self) -> None:
        invitation = self.mail_to_ann("/invitation/")
        link = re.findall(r"http://127\.0\.0\.1:8080/invitation/\S+", invitation.get_content())[0]
        urllib.request.urlopen(link).close()
        report = self.mail_to_ann("Your next sheet begins")
        platoon = re.findall(r"\bP\d{3}\b", report.get_content())[0]
        reply = EmailMessage()
        reply["From"], reply["To"], reply["Subject"] = ANN, report["Reply-To"], "Re: " + report["Subject"]
        reply.set_content("".join(f"> {line}\n" for line in report.get_content().splitlines()) + f"{platoon}F3\nEndCommands\n")
        # This server knows no addresses with a plus, so the reply is put into the mailbox.
        with self.mailbox(SITE) as box:
            box.append("INBOX", "", imaplib.Time2Internaldate(time.time()), reply.as_bytes(policy=email.policy.SMTP))
        self.mail_to_ann("Sheet accepted: 1 order")
        self.mail_to_ann("Turn 2 StartCommands")

    def mail_to_ann(self, words: str) -> EmailMessage:
        def find() -> EmailMessage | None:
            with self.mailbox(ANN) as box:
                box.select()
                for number in box.search(None, "ALL")[1][0].split():
                    mail = email.message_from_bytes(box.fetch(number, "(RFC822)")[1][0][1], policy=email.policy.default)
                    if words in mail.get_content():
                        return mail
            return None

        return eventually(f"a mail with {words!r}", find)

    def mailbox(self, user: str) -> imaplib.IMAP4:
        box = imaplib.IMAP4("127.0.0.1", self.imap)
        try:
            box.login(user, "secret")
        except imaplib.IMAP4.error as refusal:
            raise OSError from refusal
        return box
