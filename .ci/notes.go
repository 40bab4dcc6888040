// "open KEY" prints the text of a note that verifies. "sign FILE" signs a text, and saves the key.
package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"os"

	"golang.org/x/mod/sumdb/note"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	input := must(io.ReadAll(os.Stdin))
	if os.Args[1] == "open" {
		fmt.Print(must(note.Open(input, note.VerifierList(must(note.NewVerifier(os.Args[2]))))).Text)
		return
	}
	var signers []note.Signer
	var lastKey string
	for i := 0; i <= 16; i++ {
		private, public, err := note.GenerateKey(rand.Reader, fmt.Sprintf("go%d.example", i))
		signers = append(signers, must(note.NewSigner(must(private, err))))
		lastKey = private + "\n" + public + "\n"
	}
	must(0, os.WriteFile(os.Args[2], []byte(lastKey), 0o600))
	must(os.Stdout.Write(must(note.Sign(&note.Note{Text: string(input)}, signers...))))
}
