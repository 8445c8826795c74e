// Package doska is the judge's side of a Go solution. `src/solution/protocol.rs` describes the exchange.
package doska

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
)

// Below the usual memory limit, so that endless recursion is reported as what it is.
func init() { debug.SetMaxStack(100 << 20) }

// Serve answers each request and ends the process, unless the file is being run as a program.
// changes is the index of the argument that holds the answer, or -1.
func Serve(solution any, arity, changes int, isText bool) {
	if os.Getenv("DOSKA_CALL") == "" {
		return
	}
	function := reflect.ValueOf(solution)
	if function.Type().NumIn() != arity || changes < 0 && function.Type().NumOut() != 1 {
		misfit()
	}
	requests, replies := bufio.NewReader(os.NewFile(3, "requests")), os.NewFile(4, "replies")
	for {
		kind, length := "", 0
		if _, ended := fmt.Fscanln(requests, &kind, &length); ended != nil {
			os.Exit(0)
		}
		request := reader(make([]byte, length))
		io.ReadFull(requests, request)
		arguments := make([]reflect.Value, arity)
		for index := range arguments {
			request = request[1:]
			arguments[index] = reflect.New(function.Type().In(index)).Elem()
			request.fill(arguments[index])
		}
		results := function.Call(arguments)
		if changes >= 0 {
			results = arguments[changes:]
		}
		answer := literal(nil, results[0], isText)
		fmt.Fprintf(replies, "answer %d\n%s", len(answer), answer)
	}
}

func misfit() {
	println("the function's types do not fit the input; compare them with the starter code")
	os.Exit(1)
}

// The rest of a request. Text in it is a list of code points.
type reader []byte

func (rest *reader) each(read func()) {
	if (*rest)[0] != '[' {
		misfit()
	}
	for *rest = (*rest)[1:]; (*rest)[0] != ']'; {
		if read(); (*rest)[0] == ',' {
			*rest = (*rest)[1:]
		}
	}
	*rest = (*rest)[1:]
}

// A number, or the code of a character.
func (rest *reader) number() (digits string) {
	if (*rest)[0] == '[' {
		rest.each(func() { digits = rest.number() })
		return
	}
	end := 0
	for (*rest)[end] != ',' && (*rest)[end] != ']' {
		end++
	}
	digits, *rest = string((*rest)[:end]), (*rest)[end:]
	return
}

func (rest *reader) whole() int64 {
	number, _ := strconv.ParseInt(rest.number(), 10, 64)
	return number
}

func (rest *reader) fill(place reflect.Value) {
	switch kind := place.Kind(); {
	case kind == reflect.Slice:
		list := reflect.MakeSlice(place.Type(), 0, 0)
		rest.each(func() {
			list = reflect.Append(list, reflect.Zero(place.Type().Elem()))
			rest.fill(list.Index(list.Len() - 1))
		})
		place.Set(list.Slice3(0, list.Len(), list.Len()))
	case kind == reflect.String:
		var letters []rune
		rest.each(func() { letters = append(letters, rune(rest.whole())) })
		place.SetString(string(letters))
	case kind == reflect.Bool:
		place.SetBool(rest.whole() != 0)
	case place.CanFloat():
		number, _ := strconv.ParseFloat(rest.number(), 64)
		place.SetFloat(number)
	case place.CanInt() || place.CanUint():
		place.Set(reflect.ValueOf(rest.whole()).Convert(place.Type()))
	default:
		misfit()
	}
}

// Go does not tell a character from a number, so isText does.
func literal(text []byte, value reflect.Value, isText bool) []byte {
	switch kind := value.Kind(); {
	case kind == reflect.Slice || kind == reflect.Array:
		text = append(text, '[')
		for index := 0; index < value.Len(); index++ {
			if index > 0 {
				text = append(text, ", "...)
			}
			text = literal(text, value.Index(index), isText)
		}
		return append(text, ']')
	case kind == reflect.Bool:
		return append(text, map[bool]string{true: "True", false: "False"}[value.Bool()]...)
	case kind == reflect.String:
		return strconv.AppendQuote(text, value.String())
	case isText && (kind == reflect.Uint8 || kind == reflect.Int32):
		return strconv.AppendQuote(text, value.Convert(reflect.TypeOf("")).String())
	case value.CanInt():
		return strconv.AppendInt(text, value.Int(), 10)
	}
	return append(text, fmt.Sprint(value)...)
}
