/** Reads the models of xspringies and sodaconstructor. */
@Internal
@NullMarked
package app.wobble.io.models;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
