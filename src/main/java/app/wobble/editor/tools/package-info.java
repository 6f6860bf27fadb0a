/** The tools, each a small state machine that the pointer drives. */
@Internal
@NullMarked
package app.wobble.editor.tools;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
