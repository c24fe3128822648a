<!-- Leads from a missed question to the step that teaches its answer. -->
<script lang="ts">
  import type { Question } from "../../api/generated/payloads";
  import type { Course } from "../course.svelte";
  import { stepAddress } from "./quiz.svelte";

  let { course, quiz, question }: { course: Course; quiz: string; question: Question } = $props();

  const say = $derived(course.guide.text.translator());
  const title = $derived(say(`${question.lesson}-${question.step}.title`, question.options));
</script>

<a class="button" href={stepAddress(course.info.id, question, quiz)}>
  {say("see-step", { step: title })}
</a>
