/** Prints each figure as a row of a Markdown table. A missed target is a figure, not a failure. */
export default class Report {
  onBegin() {
    console.log("\n| Measure | Result | Target | Met |\n| --- | --- | --- | --- |");
  }

  onTestEnd(test, { errors }) {
    for (const { description } of test.annotations) console.log(description);
    for (const { stack } of errors) console.error(`${test.title} could not be measured: ${stack}`);
  }

  onError({ message }) {
    console.error(message);
  }
}
