/** What surrounds the editor: its theme, what its window remembers, the gallery and the help. */
@Internal
@NullMarked
package app.wobble.ui.shell;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
