package dev.turnlog.deploy.cactus;

import dev.turnlog.processor.cactus.Rehearsal;
import dev.turnlog.projections.cactus.web.Rehearsals;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.Outlook;
import dev.turnlog.schemas.cactus.Snapshot;
import jakarta.inject.Singleton;
import java.util.List;

/** Lets the pages try commands on the processor's own rules. */
@Singleton
final class ProcessorRehearsals implements Rehearsals {
  @Override
  public Outlook of(
      int rulesVersion, Snapshot now, AuxHost2 last, int player, List<CommandLine> queued) {
    return Rehearsal.of(rulesVersion, now, last, player, queued);
  }
}
