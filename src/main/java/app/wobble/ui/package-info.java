/** The JavaFX window. It shows an editor and hands it input; the rules live elsewhere. */
@Internal
@NullMarked
package app.wobble.ui;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
