package report

import (
	"bytes"
	"encoding/base64"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// deepestPart is how far parts may lie inside each other.
const deepestPart = 5

// mailParts returns the body and attachments of a saved mail, or else the file as it is.
func mailParts(data []byte) [][]byte {
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil || message.Header.Get("Content-Type") == "" {
		return [][]byte{data}
	}
	return partsOf(textproto.MIMEHeader(message.Header), message.Body, deepestPart)
}

// partsOf returns as much as can be read. Damage shows when the results do not add up.
func partsOf(header textproto.MIMEHeader, body io.Reader, depth int) [][]byte {
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	_, parameters, _ := mime.ParseMediaType(header.Get("Content-Type"))
	if parameters["boundary"] == "" || depth == 0 {
		if declared, err := htmlindex.Get(parameters["charset"]); err == nil {
			body = transform.NewReader(body, unicode.BOMOverride(declared.NewDecoder()))
		}
		data, _ := io.ReadAll(body)
		return [][]byte{data}
	}
	var parts [][]byte
	reader := multipart.NewReader(body, parameters["boundary"])
	for {
		part, err := reader.NextRawPart()
		if err != nil {
			return parts
		}
		parts = append(parts, partsOf(part.Header, part, depth-1)...)
	}
}
