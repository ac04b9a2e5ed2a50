package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Flags that may be repeated. Those that take NAME=VALUE keep one value a name.
var (
	listFlags  = []string{"at", "across", "fail-on", "expect", "ignore"}
	namedFlags = []string{"vs"}
)

// warnOfRepeats says where a later flag has silently replaced an earlier one.
func warnOfRepeats(cmd *cobra.Command, args []string) error {
	given := map[string]string{}
	// These arguments include the command's name, so parsing them with its own flags would move its note of where -- is.
	flags := pflag.NewFlagSet(cmd.Name(), pflag.ContinueOnError)
	flags.SetNormalizeFunc(cmd.Flags().GetNormalizeFunc())
	flags.AddFlagSet(cmd.Flags())
	return flags.ParseAll(args, func(flag *pflag.Flag, value string) error {
		key := flag.Name
		if slices.Contains(namedFlags, key) {
			name, _, _ := strings.Cut(value, "=")
			key += " " + strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-")
		}
		if earlier, repeated := given[key]; repeated && earlier != value && !slices.Contains(listFlags, key) {
			warn(cmd, fmt.Sprintf("--%s %s replaces --%[1]s %[3]s, which is not used", flag.Name, value, earlier))
		}
		given[key] = value
		return nil
	})
}

func warn(cmd *cobra.Command, text string) { say(cmd.ErrOrStderr(), "hitchlab: warning: "+text) }
