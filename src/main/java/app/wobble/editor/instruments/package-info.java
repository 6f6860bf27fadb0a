/** Which instruments and curves an editor shows. */
@Internal
@NullMarked
package app.wobble.editor.instruments;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
