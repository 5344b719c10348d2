## Values that are refused


refused-not-a-number = 숫자여야 합니다.
refused-not-a-flag = true 또는 false여야 합니다.
refused-not-text = 문자열이어야 합니다.
refused-not-a-record = 객체여야 합니다.
refused-not-a-list = 목록이어야 합니다.
refused-out-of-range = { $value }: 범위를 벗어났습니다. { $min } ~ { $max } 사이여야 합니다.
refused-not-whole = { $value }: 정수여야 합니다.
refused-not-a-choice = 다음 중 하나여야 합니다: { $names }.
refused-too-long = { $most }자를 넘을 수 없습니다.
refused-too-many-rows = 목록에는 { $most }개까지만 넣을 수 있습니다.
refused-no-such-place = 더 이상 존재하지 않는 항목입니다.
refused-too-many-ticks = 한 런이 { $ticks }틱이 되어 한도인 { $most }틱을 넘습니다. 런을 줄이거나 틱을 늘리세요.
refused-shorter-than-tick = 한 틱({ $tick }) 이상이어야 합니다.
refused-adjustment-too-large = 조정 폭과 보간 계수의 곱이 100%보다 작아야 합니다.
refused-no-keys = 커브에는 키가 하나 이상 있어야 합니다.
refused-keys-out-of-order = 키는 앞 키보다 뒤에 있어야 합니다.
refused-exponential-through-zero = 지수 구간은 양 끝 값이 0보다 커야 합니다.

## The list


findings = 진단
findings-none = 눈에 띄는 문제가 없습니다. 조정하다 문제가 생기면 여기에 표시됩니다.
findings-judging = 밸런스 목표를 확인하는 중…
show-more = { $count }건 더 보기
replay-one = 해당 런 보기

## Problems


problem-window_reversed = 시작보다 먼저 끝나는 구간
    .detail = { $name }: 시작 { $opens }, 종료 { $closes }.
    .remedy = 이대로는 스폰되지 않습니다. 두 시각 중 하나를 옮기세요.
problem-enemy_missing = 이벤트의 적이 없음
    .detail = { $place }: ID가 ‘{ $name }’인 적이 없습니다.
    .remedy = 아무것도 스폰하지 않습니다. 다른 적을 고르거나 이벤트를 삭제하세요.
problem-id_repeated = 중복된 ID
    .detail = { $place }: ‘{ $name }’ ID를 앞 행에서 이미 쓰고 있습니다.
    .remedy = ID로는 첫 행만 찾습니다. 행마다 다른 ID를 주세요.
problem-limits_reversed = 하한이 상한보다 큼
    .detail = { $place }: 상한 { $max }, 하한 { $min }.
    .remedy = 지금은 상한이 적용됩니다. 둘 중 하나를 고치세요.
problem-no_players = 플레이어 모델이 없음
    .detail = 플레이어가 없으면 시뮬레이션할 수 없습니다.
    .remedy = 플레이어 탭에서 추가하세요.
problem-stalled = 시뮬레이션 중단
    .detail = 스폰과 체크가 너무 많아 한 런이 작업 한도에 걸렸으므로 수치가 없습니다.
    .remedy = 최대 동시 수나 마릿수를 낮추거나, 주기를 늘리거나, 런 길이를 줄이세요.
problem-event_after_end = 런이 끝난 뒤의 이벤트
    .detail = { $place }: { $name } 스폰 시점이 오지 않습니다.
    .remedy = 런 안으로 옮기거나 런 길이를 늘리세요.
problem-repeat_without_every = 반복 주기가 없는 반복
    .detail = { $place } 값이 비어 있어 { $name } 이벤트가 한 번만 발동합니다.
    .remedy = 반복 주기를 넣거나 반복 종료와 반복 횟수를 비우세요.
problem-curve_below_zero = 0 아래로 내려가는 커브
    .detail = { $place }: { $x }에서 { $y }입니다.
    .remedy = 시뮬레이션은 0으로 취급합니다. 그 구간의 기울기를 줄이세요.
problem-unknown_field = Ballast가 쓰지 않는 필드
    .detail = ‘{ $name }’ { $place }
    .remedy = 저장할 때 그대로 보존됩니다. 오타라면 파일에서 고치세요.

## Findings


problem-income_too_low = 최대 대기 시간 안에 예산이 모이지 않음
    .detail = { $from } ~ { $to }. 가장 싼 적({ $name })의 비용은 { $cost }인데, { $income } 속도로는 { $idle } 안에 모을 수 없습니다. 구간 시작 기준 { $needed } 필요.
    .remedy = 예산 증가율이나 최대 대기 시간을 높이거나, 싼 적을 스폰 풀에 더 오래 두세요.
problem-enemy_over_target = 혼자서 목표 존재 점수를 넘는 적 { $count }종
    .detail = { $name }: 존재 점수 { $points }, 등장 시작({ $from }) 시점의 목표는 { $target }.
    .remedy = 한 마리만 나와도 목표를 넘습니다. 목표를 높이거나, 존재 점수를 낮추거나, 등장 시작을 늦추세요. ‘적 목록에 맞춰 둘 다 산출’을 누르면 지금 적에 맞는 목표와 예산 증가율을 함께 구합니다.
problem-empty_pool = 스폰 풀이 비는 구간
    .detail = { $from } ~ { $to } 동안 등장할 수 있는 적이 없습니다.
    .remedy = 등장 구간을 늘리거나 적을 추가하세요.
problem-no_overlap = 겹침 없이 교체되는 등장 구간
    .detail = { $to }에 한꺼번에 바뀝니다: { $before } → { $name }.
    .remedy = 구간을 겹치게 해서 서서히 바뀌도록 하세요.
problem-wave_too_late = 나오기 전에 런이 끝나는 웨이브 { $count }개
    .detail = { $place }: 런의 { $share }에서 시간이 다 될 때까지 { $name } 웨이브가 나오지 못합니다.
    .remedy = 그런 런은 생존해도 이 웨이브를 이긴 것이 아닙니다. 런 길이를 늘리거나 앞 웨이브를 더 빨리 처치할 수 있게 하세요.
problem-wave_out_of_line = 앞뒤와 동떨어진 웨이브
    .detail = { $from }의 { $name } 웨이브는 총 체력이 { $hp }인데, 인접한 웨이브는 { $left }, { $right }입니다.
    .remedy = 마릿수와 체력 배수를 확인하세요.
problem-target_too_high = 목표에 닿지 못함
    .detail = { $from } ~ { $to } 동안 예산 증가율이 상한인데도 존재 점수가 모자랍니다. { $time } 기준 { $presence }, 목표 { $target }.
    .remedy = 목표에서 예산 증가율을 산출하거나, 목표를 낮추거나, 적이 더 오래 버티게 하세요. ‘적 목록에 맞춰 둘 다 산출’을 누르면 지금 적에 맞는 목표와 예산 증가율을 함께 구합니다.
problem-target_too_low = 목표까지 내려오지 못함
    .detail = { $from } ~ { $to } 동안 예산 증가율이 하한인데도 존재 점수가 넘칩니다. { $time } 기준 { $presence }, 목표 { $target }.
    .remedy = 목표나 최대 대기 시간을 높이거나, 예산 증가율 또는 적의 존재 점수와 체력을 낮추세요. ‘적 목록에 맞춰 둘 다 산출’을 누르면 지금 적에 맞는 목표와 예산 증가율을 함께 구합니다.
problem-budget_piles_up = 쓰지 못한 예산이 쌓임
    .detail = { $from } ~ { $to } 동안 { $amount }까지 쌓입니다.
    .remedy = 스폰이 예산을 따라가지 못합니다. 체크 주기를 줄이거나, 무리나 비싼 적을 넣거나, 예산 증가율을 낮추세요.
problem-debt_grows = 빚이 계속 늘어남
    .detail = { $from } ~ { $to } 동안 강제 스폰으로 빚이 { $amount }까지 늘어납니다.
    .remedy = 빚이 있으면 가장 싼 적만 나옵니다. 예산 증가율이나 최대 대기 시간을 높이거나 비용을 낮추세요.
problem-cap_reached = 최대 동시 수에 도달
    .detail = { $from } ~ { $to } 동안 최대 { $share }의 런에서 적이 { $cap }마리에 이릅니다.
    .remedy = 그동안 스폰이 멈춥니다. 상한을 높이거나 적의 수 또는 체력을 줄이세요.
problem-never_affordable = 예산이 한 번도 미치지 못하는 적 { $count }종
    .detail = { $name }: 비용 { $cost }, { $from } ~ { $to } 동안 예산은 최대 { $richest }.
    .remedy = 비용을 낮추거나, 예산을 모을 수 있게 예산 증가율이나 최대 대기 시간을 높이세요.
problem-never_seen = 한 번도 나오지 않는 적 { $count }종
    .detail = { $name }: { $why ->
         [event] 이벤트가 한 번도 스폰하지 않습니다.
         [unused] 디렉터가 뽑지 않고 이벤트에도 없습니다.
         [outside] 등장 구간이 런 밖에 있습니다.
         [unreached] 등장할 때까지 살아남는 런이 없습니다.
        *[undrawn] { $from } ~ { $to } 동안 한 번도 뽑히지 않았습니다.
        }
    .remedy = 더 일찍 나오게 하거나, 가중치나 이벤트를 주거나, 삭제하세요.
problem-nobody_survives = 끝까지 살아남는 런이 거의 없음
    .detail = 대부분의 런이 { $from } ~ { $to } 사이에 끝나고, 사망의 절반은 { $time }까지 일어납니다.
    .remedy = 적의 공격력이나 체력을 낮추거나, 플레이어 모델의 DPS, 체력, 회피율이 실제 게임과 맞는지 확인하세요.
problem-deaths_cluster = 한 이벤트 직후에 사망이 몰림
    .detail = { $name } 등장 후 { $from } ~ { $to } 사이에 전체 런의 { $share }가 끝납니다.
    .remedy = 의도한 벽이 아니라면 약하게 하거나 그동안 디렉터를 멈추세요.

## Stat budgets


problem-word_unknown = 알 수 없는 값
    .detail = { $place }: ‘{ $value }’. 쓸 수 있는 값: { $words }.
    .remedy = 이 중 하나를 고르세요.
problem-not_a_number = 숫자가 아닌 값
    .detail = { $place }: ‘{ $value }’.
    .remedy = 숫자를 입력하거나 비우세요. 스탯이 아닌 열이라면 무시하도록 설정하세요.
problem-cost_not_positive = 0 이하인 스탯 원가
    .detail = { $stat }: 원가 { $cost }.
    .remedy = 0보다 큰 원가를 주세요. 계산에서 뺄 스탯은 무시로, 낮을수록 좋은 스탯은 그에 맞는 역할로 설정하세요.
problem-formula_unreadable = 읽을 수 없는 수식
    .detail = { $stat }: { $position }번째 글자부터 읽을 수 없습니다.
    .remedy = 고치기 전에는 이 표의 항목을 판정하지 않습니다. 열 이름, 숫자, + - * / ^, 괄호를 쓰고, 공백이 있는 이름은 [ ] 안에 넣으세요.
problem-formula_column_unknown = 수식에 쓴 열이 없음
    .detail = { $stat }: ‘{ $field }’ 열이 없습니다.
    .remedy = 지금은 0으로 계산됩니다. 철자를 확인하세요. 수식 안에 다른 수식은 쓸 수 없습니다.
problem-curve_incomplete = 커브에 빠진 값이 있음
    .detail = { $place }: 비어 있습니다.
    .remedy = 값을 채우기 전에는 이 표의 항목을 판정하지 않습니다.
problem-curve_missing_point = 커브 표에 없는 지점
    .detail = { $name }: 표에 { $field } { $value } 값이 없습니다.
    .remedy = 표에 그 지점을 추가하거나 항목을 고치세요.
problem-curve_not_positive = 0 이하인 기대 예산
    .detail = { $name }: 기대 예산과 비교할 수 없습니다.
    .remedy = 그 지점의 커브나 배율을 올리거나 항목을 고치세요.
problem-base_missing = 기반 항목이 없음
    .detail = { $name }: ‘{ $base }’ 항목이나 그 기반 항목이 목록에 없습니다.
    .remedy = 다른 기반 항목을 고르거나 스탯을 직접 입력하세요.
problem-base_cycle = 기반 항목의 순환 참조
    .detail = { $name }: ‘{ $base }’ 항목을 거치는 참조가 끝나지 않습니다.
    .remedy = 순환하는 항목 중 하나의 기반을 비우세요.
problem-split_not_one = 배분 합계가 100%가 아닌 아키타입
    .detail = { $name }: 합계 { $sum }.
    .remedy = 합계를 100%로 맞춰야 초안을 만들 수 있습니다.
problem-split_without_cost = 스탯으로 바꿀 수 없는 배분
    .detail = { $name }: { $why ->
         [formula] { $stat } 스탯은 수식이어서 초안에서 정할 수 없습니다.
        *[cost] { $stat } 스탯에 원가가 없습니다.
        }
    .remedy = 원가가 있는 일반 스탯으로 배분을 옮기거나 이 스탯에 원가를 주세요.
problem-pick_missing = 스테이지에 지정한 항목이 없음
    .detail = { $stage }: ID가 ‘{ $name }’인 항목이 없습니다.
    .remedy = 이 스테이지는 계산하지 않습니다. 다른 항목을 고르거나 스테이지에서 빼세요.
problem-acknowledgement_without_reason = 사유가 없는 의도한 예외
    .detail = { $name }: { $code }.
    .remedy = 의도한 이유를 적기 전에는 경고가 그대로 남습니다.
problem-acknowledgement_refused = 경고가 아닌 문제에 둔 예외
    .detail = { $name }: { $code } 문제는 경고가 아닙니다.
    .remedy = 의도한 예외는 경고에만 둘 수 있습니다. 예외를 지우고 원인을 고치세요.
problem-over_budget = 예산 초과 항목 { $count }개
    .detail = { $name }: 예산 { $budget }, 기대 예산 { $expected } 대비 { $ratio }.
    .remedy = 스탯을 낮추거나 커브에 맞추세요. 일부러 강하게 만들었다면 의도한 예외로 표시하세요.
problem-under_budget = 예산 미달 항목 { $count }개
    .detail = { $name }: 예산 { $budget }, 기대 예산 { $expected } 대비 { $ratio }.
    .remedy = 스탯을 높이거나 커브에 맞추세요. 일부러 약하게 만들었다면 의도한 예외로 표시하세요.
problem-tier_inversion = 티어 역전
    .detail = { $why ->
         [entry] { $name }: 티어 { $rung }, 예산 { $budget }. 같은 슬롯의 하위 티어 아이템은 모두 { $lower_budget } 이상입니다.
        *[mean] { $group } 티어 { $rung } 평균은 { $budget }, 티어 { $lower } 평균은 { $lower_budget }입니다. 살펴볼 항목: { $name }.
        }
    .remedy = 상위 장비가 손해처럼 느껴집니다. 더 강하게 하거나 티어를 바꾸세요.
problem-zone_inversion = 구역 역전
    .detail = { $group } 적의 평균 위협도: 구역 { $lower }에서 { $lower_budget }, 구역 { $rung }에서 { $budget }. 살펴볼 항목: { $name }.
    .remedy = 뒤 구역의 적을 강하게 하세요. 쉬어 가는 구역이라면 의도한 예외로 표시하세요.
problem-rank_inversion = 등급 역전
    .detail = 구역 { $rung } 평균 위협도: { $group } { $budget }, { $lower } { $lower_budget }. 살펴볼 항목: { $name }.
    .remedy = 상위 등급을 강하게 하거나 등급을 바꾸세요.
problem-dominated = 열위 아이템 { $count }개
    .detail = { $name }: { $by } 쪽이 모든 스탯에서 같거나 낫고, 적혀 있는 티어와 가격도 높지 않습니다.
    .remedy = 고를 이유가 없는 아이템입니다. 장점을 주거나, 가격을 낮추거나, 제외하세요.
problem-target_missed = 전투 목표를 벗어난 적 { $count }종
    .detail = { $stage }, { $name }: { $figure ->
         [hits_to_kill] 처치 타수
         [time_to_kill] 처치 시간
         [hits_to_die] 사망 타수
        *[time_to_die] 사망 시간
        } { $why ->
         [below] { $value }, 목표는 { $bound } 이상입니다.
         [never] 무한대(피해 없음), 목표는 { $bound } 이하입니다.
        *[above] { $value }, 목표는 { $bound } 이하입니다.
        }
    .remedy = 적이나 스테이지의 플레이어, 또는 목표 범위를 조정하세요. 여기에는 적마다 처음 벗어난 것만 표시합니다.
problem-weights_ignored = 원가와 맞지 않는 파일의 가중치
    .detail = { $stat }: 가중치 { $weight }, 원가 { $cost }. 다른 스탯과 비율이 다릅니다.
    .remedy = 계산에는 원가를 씁니다. 가중치를 원가에 맞추거나 지우세요.
problem-curve_missing = 비교할 커브가 없음
    .detail = { $side ->
         [enemies] 적의 커브가 없습니다.
        *[items] 아이템의 커브가 없습니다.
        }
    .remedy = 데이터에 맞춰 커브를 구하거나 직접 추가하세요.
problem-entries_missing = 커브만 있고 항목이 없음
    .detail = { $side ->
         [enemies] 적이 하나도 없습니다.
        *[items] 아이템이 하나도 없습니다.
        }
    .remedy = 가져오거나 추가하세요. 게임에 없는 것이라면 그 커브를 지우세요.
problem-stats_missing = 스탯이 있는 항목이 없음
    .detail = 더할 값이 없어 어떤 항목도 검사하지 못했습니다.
    .remedy = 표를 다시 가져오면서 예산에 넣을 열의 용도를 스탯으로 고르세요.
problem-curve_field_missing = 커브의 기준 값이 없는 항목 { $count }개
    .detail = { $name }: ‘{ $field }’ 필드에 숫자가 없습니다.
    .remedy = 값을 채우거나 커브의 기준 필드를 바꾸세요.
problem-stat_without_cost = 원가 없는 스탯이 있는 항목 { $count }개
    .detail = { $name }: { $stat }.
    .remedy = 스탯에 원가를 주거나 무시하도록 설정하세요.
problem-formula_undefined = 수식을 계산할 수 없는 항목 { $count }개
    .detail = { $name }: { $stat } 값을 구할 수 없습니다.
    .remedy = 비어 있거나 0인 열로 나누고 있지 않은지 확인하세요. 값을 채우거나 필터로 항목을 빼세요.
problem-multiplier_missing = 배율이 없는 항목 { $count }개
    .detail = { $name }: { $field } ‘{ $value }’에 해당하는 배율이 없습니다.
    .remedy = 그 값의 배율을 추가하거나 항목을 고치세요.
problem-stage_not_computed = 계산할 수 없는 스테이지 { $count }개
    .detail = { $stage }: { $why ->
         [role_missing] ‘{ $subject }’ 역할을 맡은 스탯이 없습니다.
         [defense_form_unknown] ‘{ $subject }’ 방어 공식은 없습니다.
         [defense_number_invalid] 방어 공식의 ‘{ $subject }’ 값이 없거나 쓸 수 없는 값입니다.
         [level_missing] 방어 공식에 필요한 레벨이 없습니다.
         [zone_missing] 구역도, 직접 지정한 적도 없습니다.
         [zone_rule_unknown] ‘{ $subject }’ 구역 규칙은 없습니다.
         [no_enemies] 만나는 적이 없습니다.
         [entry_missing] ‘{ $subject }’ 항목이 있어야 할 목록이 비어 있습니다.
         [entry_cut] 플레이어가 제외된 ‘{ $subject }’ 항목을 갖고 있습니다.
         [base_broken] ‘{ $subject }’ 항목의 기반이 없거나 순환합니다.
         [entry_stat_invalid] ‘{ $subject }’ 항목의 전투 스탯이 없거나 범위를 벗어났습니다.
        *[player_stat_invalid] 플레이어의 ‘{ $subject }’ 스탯이 없거나 범위를 벗어났습니다.
        }
    .remedy = 고치기 전에는 전투 결과와 제안 원가가 나오지 않습니다.
