Output docs/demo.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 860
Set Height 500
Set Padding 14
Set Framerate 15
Set Theme { "background": "#16161a", "foreground": "#d7d7d7", "red": "#f14c4c", "green": "#0dbc79", "magenta": "#d670d6", "cyan": "#29b8db", "brightBlue": "#3b8eea", "brightRed": "#f14c4c", "brightMagenta": "#d670d6", "brightCyan": "#29b8db" }

Hide
Type "hitchlab"
Enter
Wait+Screen /q quit/
Show
Sleep 3s
Type "h"
Sleep 3500ms
Space
Type "N"
Sleep 3s
