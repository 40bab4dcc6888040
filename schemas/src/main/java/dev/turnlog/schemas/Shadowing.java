package dev.turnlog.schemas;

/**
 * How a journal shows that another program was in charge, and turnlog only compared. The ids of
 * adoptions and rehosts say so, and each holds for the closes that follow, up to the next.
 */
public final class Shadowing {
  /** Ends the id of an adoption with which, by the other program, the game is over. */
  public static final String ENDED = "_ended";

  private static final String SHADOW = "shadow-";
  private static final String TAKEOVER = "takeover-";

  private Shadowing() {}

  /** The id of an adoption or rehost that is made while the other program is in charge. */
  public static String id(String plain) {
    return SHADOW + plain;
  }

  /** The id of the adoption that ends that. */
  public static String takeoverId(String plain) {
    return TAKEOVER + plain;
  }

  /** Whether the other program is in charge from this input on. */
  public static boolean holdsAfter(Input input, boolean before) {
    return (input instanceof Input.Adoption || input instanceof Input.Rehost)
        ? ((Input.Identified) input).id().startsWith(SHADOW)
        : before;
  }

  public static boolean isTakeover(Input input) {
    return input instanceof Input.Adoption adoption && adoption.id().startsWith(TAKEOVER);
  }

  /** What to add where an adoption is put into words. */
  public static String remarkOn(Input.Adoption adoption) {
    if (adoption.id().startsWith(SHADOW)) return ", from the program that turnlog shadows";
    return isTakeover(adoption) ? ", its own, to mark the end of shadowing" : "";
  }
}
