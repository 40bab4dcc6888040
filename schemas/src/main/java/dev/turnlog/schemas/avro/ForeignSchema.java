package dev.turnlog.schemas.avro;

import dev.turnlog.schemas.BadInputException;
import java.util.HashSet;
import java.util.Set;
import org.apache.avro.Schema;

/** Refuses a schema under which Avro would work for hours on a few bytes. */
public final class ForeignSchema {
  /** Avro writes out every use of a named type, so a short text can stand for billions of parts. */
  private static final int MAX_PARTS = 20_000;

  private final Set<String> enclosingRecords = new HashSet<>();
  private int parts;

  private ForeignSchema() {}

  public static void check(Schema schema) {
    new ForeignSchema().visit(schema);
  }

  /** Returns whether a value of the type takes any bytes. */
  private boolean visit(Schema type) {
    if (++parts > MAX_PARTS)
      throw new BadInputException("the schema unfolds to over " + MAX_PARTS + " parts");
    return switch (type.getType()) {
      case NULL -> false;
      case FIXED -> type.getFixedSize() > 0;
      case RECORD -> visitRecord(type);
      case ARRAY -> {
        if (!visit(type.getElementType()))
          throw new BadInputException("the schema has an array whose items take no bytes");
        yield true;
      }
      case MAP -> {
        visit(type.getValueType());
        yield true;
      }
      case UNION -> {
        type.getTypes().forEach(this::visit);
        yield true;
      }
      default -> true;
    };
  }

  private boolean visitRecord(Schema record) {
    if (!enclosingRecords.add(record.getFullName())) return true;
    boolean takesBytes = false;
    for (Schema.Field field : record.getFields()) takesBytes |= visit(field.schema());
    enclosingRecords.remove(record.getFullName());
    return takesBytes;
  }
}
