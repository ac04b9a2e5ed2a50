# The size in pixels gives 80x24 in this font.
Output docs/demo.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1
Set LetterSpacing 0
Set Width 776
Set Height 510
Set Padding 14
Set Framerate 12
Set Theme { "background": "#121212", "foreground": "#d7d7d7" }

Hide
Type "COLORTERM=truecolor hitchlab"
Enter
Wait+Screen /q quit/
Show
Sleep 3s
Type "h"
Sleep 9s
