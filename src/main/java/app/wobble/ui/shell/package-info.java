/** Internal: what surrounds the editor: its theme, what its window remembers, the gallery and the help. */
@NullMarked
package app.wobble.ui.shell;

import org.jspecify.annotations.NullMarked;
