/** Internal: the JavaFX window. It shows an editor and hands it input; the rules live elsewhere. */
@NullMarked
package app.wobble.ui;

import org.jspecify.annotations.NullMarked;
