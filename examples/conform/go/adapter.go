package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
)

func main() {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var testCase struct {
			Workers, QueueLimit int
			Events              [][3]any
		}
		if err := in.Decode(&testCase); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		pool := Pool{Workers: testCase.Workers, QueueLimit: testCase.QueueLimit}
		snapshots := []map[string]any{} // a nil slice would be written as null
		for _, event := range testCase.Events {
			var accepted bool
			switch job := event[1].(string); event[0] {
			case "submit":
				accepted = pool.Submit(job)
			case "complete":
				accepted = pool.Complete(job, int(event[2].(float64)))
			case "cancel":
				accepted = pool.Cancel(job)
			}
			snapshots = append(snapshots, map[string]any{
				"accepted": accepted,
				"active":   append([]Run{}, pool.Running...),
				"waiting":  append([]string{}, pool.Waiting...),
			})
		}
		if err := out.Encode(snapshots); err != nil {
			log.Fatal(err)
		}
	}
}
