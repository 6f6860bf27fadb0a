/** Internal: the tools, each a small state machine that the pointer drives. */
@NullMarked
package app.wobble.editor.tools;

import org.jspecify.annotations.NullMarked;
