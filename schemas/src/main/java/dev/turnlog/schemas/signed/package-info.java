/** Turn notes and receipts: what is signed, the keys, and the signed-note format. */
@NullMarked
package dev.turnlog.schemas.signed;

import org.jspecify.annotations.NullMarked;
