package dev.turnlog.schemas;

import java.util.List;

/**
 * A setting of a new game, as a form offers it.
 *
 * @param meaning what it decides, as a phrase
 * @param expected what a value must be, in words
 * @param byDefault the value that holds if none is given; empty if there is no single one
 * @param choices every value that it can have; empty if they are too many to list
 */
public record GameOption(
    String name, String meaning, String expected, String byDefault, List<String> choices) {}
