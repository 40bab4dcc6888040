package dev.turnlog.deploy.dwarfs;

import dev.turnlog.processor.dwarfs.ComputerPlayer;
import dev.turnlog.processor.dwarfs.OrderSheet;
import dev.turnlog.processor.dwarfs.SheetInMail;
import dev.turnlog.projections.dwarfs.SheetRules;
import dev.turnlog.schemas.dwarfs.DwarfsEvent;
import dev.turnlog.schemas.dwarfs.TurnReport;
import jakarta.inject.Singleton;
import java.util.List;

/** Lets the pages try a sheet on the processor's own rules. */
@Singleton
final class ProcessorSheetRules implements SheetRules {
  @Override
  public DwarfsEvent read(String sheet, TurnReport view) {
    return OrderSheet.read(sheet, view);
  }

  @Override
  public String withPlainHead(String sheet) {
    return SheetInMail.withPlainHead(sheet);
  }

  @Override
  public List<String> suggest(TurnReport view) {
    return ComputerPlayer.orders(view);
  }
}
